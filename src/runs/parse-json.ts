import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { quote, RunError } from '../movement/check/run-error.ts';

/** Forums and chats indent pasted text with non-breaking spaces. */
const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000]/;
/** A string is matched too, as group 1, so that the spaces inside it are kept. */
const STRING_OR_ODD_SPACE = new RegExp(`${/("[^"\\\n]*(?:\\.[^"\\\n]*)*")/.source}|${ODD_SPACE.source}`, 'g');

const REASONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a name in double quotes is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a closing */ is missing',
  EndOfFileExpected: 'more text follows the end of the run',
};

function complain(subject: string, text: string, { error, offset, length }: ParseError): never {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  const found = quote(text.slice(offset, offset + length).trim());
  const reason = REASONS[printParseErrorCode(error)] ?? `${found} cannot be read`;
  throw new RunError(`${subject} is not valid JSON: on line ${line}, ${reason}.`);
}

/** Reads JSON as people write it, with comments and trailing commas, or throws a `RunError` that names the line. */
export function parseJson(pasted: string, subject = 'The file'): unknown {
  if (!/\S/.test(pasted)) throw new RunError('The file is empty.');
  // Rewriting every string of a large file would double the memory that it takes.
  const text = ODD_SPACE.test(pasted) ? pasted.replace(STRING_OR_ODD_SPACE, '$1 ') : pasted;
  const errors: ParseError[] = [];
  // The parser would go on to list every error, and a large file of another kind has millions.
  errors.push = (error: ParseError) => complain(subject, text, error);
  try {
    return parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RunError) throw error;
    // The parser calls itself for each list inside another, so all that is left is running out of stack.
    throw new RunError('The file has thousands of lists or objects inside one another, which no run has.');
  }
}
