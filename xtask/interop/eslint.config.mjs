// Run from the workspace's root, so that it covers the scripts that the server serves too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["**/home.js", "src/admin/console/*.js", "xtask/interop/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
];
