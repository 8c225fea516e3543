import { rounded } from '../../maps/polygons.ts';
import type { Brush, Command, Cut, Run, Triple } from '../../movement/run.ts';
import { wrapAngle } from '../../techniques/hands.ts';

/** Turns the world by quarter turns about a point, and puts that point at the origin. Neither changes the movement. */
export class Placement {
  private readonly centre: Triple;
  private readonly quarters: number;

  constructor(centre: Triple, [x, y]: Triple) {
    this.centre = centre;
    this.quarters = Math.round(Math.atan2(y - centre[1], x - centre[0]) / (Math.PI / 2));
  }

  direction([x, y, z]: Triple): Triple {
    const angle = (this.quarters * Math.PI) / 2;
    const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    return [rounded(x * cos + y * sin, 6), rounded(y * cos - x * sin, 6), rounded(z, 6)];
  }

  point([x, y, z]: Triple): Triple {
    return this.direction([x - this.centre[0], y - this.centre[1], z - this.centre[2]]);
  }

  brush({ box, cut, ...rest }: Brush): Brush {
    const [a, b] = [this.point(box[0]), this.point(box[1])];
    const corner = (pick: typeof Math.min): Triple => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
    const [cx, cy, cz] = this.centre;
    const cuts = cut?.map(
      ([x, y, z, d]): Cut => [...this.direction([x, y, z]), rounded(d - x * cx - y * cy - z * cz, 4)],
    );
    return { ...rest, box: [corner(Math.min), corner(Math.max)], ...(cuts && { cut: cuts }) };
  }

  command({ yaw = 0, pitch = 0, ...rest }: Command): Command {
    return { ...rest, yaw: rounded(wrapAngle(yaw - 90 * this.quarters), 3), pitch: rounded(pitch, 1) };
  }

  run({ world, start, commands, ...rest }: Run): Run {
    return {
      ...rest,
      world: world.map((brush) => this.brush(brush)),
      start: { ...start, origin: this.point(start.origin), velocity: this.direction(start.velocity ?? [0, 0, 0]) },
      commands: commands.map((command) => this.command(command)),
    };
  }
}
