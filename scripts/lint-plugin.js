// Oxlint has no rule for operators, and Node 20 loads its plugins only as JavaScript.

/** @typedef {{ operator: string }} Operation */
/** @typedef {{ report(problem: { node: Operation, message: string }): void }} Context */

const noExponent = {
  /** @param {Context} context */
  create(context) {
    /** @param {Operation} node */
    const check = (node) => {
      if (node.operator.startsWith('**')) {
        context.report({ node, message: '** differs between JavaScript engines. Multiply instead.' });
      }
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'exact' }, rules: { 'no-exponent': noExponent } };
