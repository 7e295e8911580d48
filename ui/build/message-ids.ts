// Finds the messages that a module asks for.
import ts from 'typescript';

/** An id, in pieces around its gaps: `level-${level}-hint` is `['level-', '-hint']`. */
export type IdPattern = string[];

function patternsOf(id: ts.Expression | undefined): IdPattern[] {
  if (id && ts.isStringLiteralLike(id)) return [[id.text]];
  if (id && ts.isTemplateExpression(id))
    return [[id.head.text, ...id.templateSpans.map(({ literal }) => literal.text)]];
  if (id && ts.isConditionalExpression(id)) return [id.whenTrue, id.whenFalse].flatMap(patternsOf);
  throw new Error('Write the id of a message in the call to t, so that it can be checked');
}

/** The ids in the calls to `t` of some JavaScript or TypeScript. */
export function idsAskedFor(code: string): IdPattern[] {
  const found: IdPattern[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression))
      if (node.expression.text === 't') found.push(...patternsOf(node.arguments[0]));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('module.ts', code, ts.ScriptTarget.Latest));
  return found;
}

/** What fills the gaps of `pattern` to make `id`, if anything does. */
export function gapsOf(pattern: IdPattern, id: string): string[] | undefined {
  return new RegExp(`^${pattern.join('(.+)')}$`).exec(id)?.slice(1);
}

/** Throws if a message that is `asked` for is not among `ids`. The types check what fills a gap. */
export function checkIds(asked: IdPattern[], ids: string[]): void {
  for (const pattern of asked) {
    if (!ids.some((id) => gapsOf(pattern, id)))
      throw new Error(`There is no message ${pattern.join('…')}`);
  }
}
