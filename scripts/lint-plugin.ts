// Oxlint has no rule for operators.

interface Operation {
  operator: string;
}

interface Context {
  report(problem: { node: Operation; message: string }): void;
}

const noExponent = {
  create(context: Context): Record<string, (node: Operation) => void> {
    const check = (node: Operation): void => {
      if (node.operator.startsWith('**')) {
        context.report({ node, message: '** differs between JavaScript engines. Multiply instead.' });
      }
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'exact' }, rules: { 'no-exponent': noExponent } };
