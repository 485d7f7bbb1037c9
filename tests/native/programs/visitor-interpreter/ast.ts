export interface Visitor<R> {
  visitLiteral(node: Literal): R;
  visitVariable(node: Variable): R;
  visitBinary(node: Binary): R;
  visitLet(node: Let): R;
}

export abstract class Node {
  abstract accept<R>(visitor: Visitor<R>): R;
}

export class Literal extends Node {
  constructor(readonly value: number | string) {
    super();
  }
  accept<R>(visitor: Visitor<R>): R {
    return visitor.visitLiteral(this);
  }
}

export class Variable extends Node {
  constructor(readonly name: string) {
    super();
  }
  accept<R>(visitor: Visitor<R>): R {
    return visitor.visitVariable(this);
  }
}

export class Binary extends Node {
  constructor(
    readonly left: Node,
    readonly op: "+" | "*",
    readonly right: Node,
  ) {
    super();
  }
  accept<R>(visitor: Visitor<R>): R {
    return visitor.visitBinary(this);
  }
}

export class Let extends Node {
  constructor(
    readonly name: string,
    readonly init: Node,
    readonly body: Node,
  ) {
    super();
  }
  accept<R>(visitor: Visitor<R>): R {
    return visitor.visitLet(this);
  }
}
