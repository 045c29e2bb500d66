#!/usr/bin/env bash
# Runs ESLint over all of the project's JavaScript. npm installs it into build/eslint.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

mkdir -p build/eslint
cp tools/eslint/{package.json,eslint.config.mjs} build/eslint
npm install --prefix build/eslint --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
build/eslint/node_modules/.bin/eslint --config build/eslint/eslint.config.mjs --ignore-pattern build --ignore-pattern .cache \
    --max-warnings 0 .
