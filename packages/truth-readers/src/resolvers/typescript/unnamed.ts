import type { Declaration, Node } from "typescript";
import { ts } from "../../typescript/compiler.js";
import { unwrap } from "../../typescript/expressions.js";
import type { Checking, Name } from "./symbols.js";

/**
 * Whether a node calls what an expression gives, as `make()()` and `steps[at]()` do. It is a `member` call if any
 * member may be meant. Reading `this[name]` counts as one, since what it gives is often called elsewhere.
 */
export function unnamedCall({ checker }: Checking, node: Node): { member: boolean } | undefined {
  const isComputed = (access: Node): access is Node & { expression: Node } =>
    ts.isElementAccessExpression(access) && !ts.isStringLiteralLike(access.argumentExpression);
  if (isComputed(node)) return node.expression.kind === ts.SyntaxKind.ThisKeyword ? { member: true } : undefined;
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return undefined;
  const callee = unwrap(node.expression);
  if (isComputed(callee)) {
    const holder = checker.getTypeAtLocation(callee.expression);
    return { member: !checker.isArrayType(holder) && !checker.isTupleType(holder) };
  }
  const isNamed =
    ts.isIdentifier(callee) || ts.isPropertyAccessExpression(callee) || ts.isElementAccessExpression(callee);
  const isKeyword = callee.kind === ts.SyntaxKind.SuperKeyword || callee.kind === ts.SyntaxKind.ImportKeyword;
  return isNamed || isKeyword || ts.isFunctionLike(callee) ? undefined : { member: false };
}

/** The getters that a use of a property runs, and apart from them the setters. */
export function accessorsRun(name: Name, declarations: Declaration[]): Declaration[][] {
  if (!declarations.some(ts.isAccessor)) return [];
  const access = name.parent;
  const user = access.parent;
  const operator = ts.isBinaryExpression(user) && user.left === access ? user.operatorToken.kind : undefined;
  const assigns =
    operator !== undefined && operator >= ts.SyntaxKind.FirstAssignment && operator <= ts.SyntaxKind.LastAssignment;
  const steps =
    (ts.isPrefixUnaryExpression(user) || ts.isPostfixUnaryExpression(user)) &&
    (user.operator === ts.SyntaxKind.PlusPlusToken || user.operator === ts.SyntaxKind.MinusMinusToken);
  return [
    operator === ts.SyntaxKind.EqualsToken ? [] : declarations.filter(ts.isGetAccessor),
    assigns || steps ? declarations.filter(ts.isSetAccessor) : [],
  ];
}
