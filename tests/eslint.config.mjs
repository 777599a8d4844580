// Paths are from the root of the checkout.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, document: "readonly" } } },
  { files: ["tools/embed/wasm/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["tools/play/page/**", "tools/embed/wasm/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text stays text.",
        })),
      ],
    },
  },
];
