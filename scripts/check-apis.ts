// Holds each built-in that browser code names against MDN's record of the oldest browsers that we support.
import { relative } from 'node:path';
import compat from '@mdn/browser-compat-data' with { type: 'json' };
import type { CompatStatement, Identifier } from '@mdn/browser-compat-data';
import ts from 'typescript';

const OLDEST = { chrome: 120, firefox: 128, safari: 17.4 } as const;

/** Code that only Node runs: the build, the server, the command and the tests' helpers. */
const NOT_IN_BROWSERS =
  /^src\/(cli|server|pages|content\.config|site\/(build|markdown|reference|prose|search\/(indexer|passages)|[\w-]+\.tsx?$))|\/testing|\.test\./;

/** The share sheet is offered only where it exists, and touches arrive only on devices that have them. */
const OPTIONAL = /^(Navigator\.(share|canShare)$|Touch)/;

/** TypeScript keeps statics on "…Constructor", and read-only arrays apart from the others. */
function statementFor(owner: string, member: string): CompatStatement | undefined {
  const name = owner
    .replace(/^Readonly(?=Array|Map|Set)|Constructor$/, '')
    .replace(/^(Ui|I)nt\d+Array$|^Float\d+Array$/, 'TypedArray');
  const entry: Identifier | undefined = compat.api[name] ?? compat.javascript['builtins']?.[name];
  return member ? (entry?.[member] ?? entry?.[`${member}_static`])?.__compat : entry?.__compat;
}

function lackedBy({ support }: CompatStatement): string[] {
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const versions = [support[browser as keyof typeof OLDEST] ?? []].flat();
    const plain = versions.filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags);
    const since = Math.min(
      ...plain.map(({ version_added }) => Number(String(version_added).replace('≤', '')) || Infinity),
    );
    return since > oldest ? `${browser} ${oldest}` : [];
  });
}

const config = ts.parseJsonConfigFileContent(ts.readConfigFile('tsconfig.json', ts.sys.readFile).config, ts.sys, '.');
const files = config.fileNames.filter((file) => file.startsWith('src/') && !NOT_IN_BROWSERS.test(file));
const program = ts.createProgram(files, config.options);
const checker = program.getTypeChecker();
const checked = new Set<string>();

/** Each owner and member that a name may stand for. A member may be recorded under any type that its owner extends. */
function builtInsAt(node: ts.Identifier): [owner: string, member: string][] {
  const [declaration] = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node)
    return [
      [node.text, ''],
      ['Window', node.text],
    ];
  const declaredIn = ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : '';
  const receiver = checker.getTypeAtLocation(node.parent.expression).getNonNullableType().getSymbol()?.name ?? '';
  return [declaredIn, receiver, node.parent.expression.getText()].map((owner) => [owner, node.text]);
}

function visit(node: ts.Node): void {
  if (ts.isTypeNode(node)) return;
  const known = ts.isIdentifier(node) && builtInsAt(node).find((names) => statementFor(...names));
  if (known) {
    const name = known.filter(Boolean).join('.');
    const lacking = lackedBy(statementFor(...known) as CompatStatement);
    checked.add(name);
    if (lacking.length > 0 && !OPTIONAL.test(name)) {
      console.error(`${relative('.', node.getSourceFile().fileName)}: ${name} is missing from ${lacking.join(', ')}.`);
      process.exitCode = 1;
    }
  }
  node.forEachChild(visit);
}

for (const file of files) visit(program.getSourceFile(file) as ts.SourceFile);
console.log(`Checked ${checked.size} built-ins in ${files.length} files.`);
