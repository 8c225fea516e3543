/** A request that the server will not answer, with the reason in words for whoever asked. */
export class Refusal extends Error {
  readonly status: 400 | 404 | 422 | 501 | 503;

  constructor(status: Refusal['status'], message: string) {
    super(message);
    this.status = status;
  }
}
