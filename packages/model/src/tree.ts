/** A node and all that is under it, parents first. Serves widgets and spec nodes alike. */
export function flatten<Node extends { children?: Node[] | undefined }>(root: Node): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    nodes.push(node);
    node.children?.forEach(visit);
  };
  visit(root);
  return nodes;
}
