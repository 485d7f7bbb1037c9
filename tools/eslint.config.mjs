import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      // Scripts here read and write the escape codes of terminals.
      "no-control-regex": "off",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
];
