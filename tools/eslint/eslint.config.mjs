import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const emscripten = Object.fromEntries([
    'FS', 'HEAP16', 'HEAP32', 'HEAPU8', 'LibraryManager', 'Module', 'NODEFS', 'UTF8ToString', '__dirname', '_free',
    '_malloc', '_web_take', 'abort', 'mergeInto', 'pictureAt', 'stringToUTF8',
].map(name => [name, 'readonly']));

export default [
    js.configs.recommended,
    ...typescript.configs.recommended.map(config => ({...config, files: ['**/*.ts']})),
    {files: ['bindings/**/*.js'], languageOptions: {globals: globals.node}},
    {files: ['bindings/javascript/demo/page.js'], languageOptions: {globals: globals.browser}},
    {files: ['ports/web/**', 'tests/web/**'], languageOptions: {globals: globals.browser}},
    {files: ['ports/web/*.js'], languageOptions: {globals: emscripten}},
    // The test's server fills this in.
    {files: ['tests/web/bridge.js'], languageOptions: {globals: {OPTIONS: 'readonly'}}},
];
