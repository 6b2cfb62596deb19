/**
 * Translators and extensions replace text nodes. React then throws as it tries to move one that is no longer where it
 * left it, and takes the whole screen down.
 */
export function tolerateForeignEdits(): void {
  // oxlint-disable-next-line typescript/unbound-method
  const { removeChild, insertBefore } = Node.prototype
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (child.parentNode) removeChild.call(child.parentNode, child)
    return child
  }
  Node.prototype.insertBefore = function <Child extends Node>(this: Node, child: Child, next: Node | null): Child {
    insertBefore.call(this, child, next?.parentNode === this ? next : null)
    return child
  }
}
