import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..', '..');
const eslint = new ESLint({
  cwd: root,
  ruleFilter: ({ ruleId }) => ruleId.startsWith('import-x/'),
});

/** The import rules that `file` would break if it were only `code`. */
async function broken(file: string, code: string) {
  const text = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [result] = await eslint.lintText(text, { filePath: join(root, 'ui', 'src', file) });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['ipc/new.ts', "import '../services/navigation.svelte';"],
  ['services/new.ts', "import '../kit/Button.svelte';"],
  ['kit/New.svelte', "import '../board/Emblem.svelte';"],
  ['kit/New.svelte', "import '../services/navigation.svelte';"],
  ['board/New.svelte', "import '../services/preferences.svelte';"],
  ['board/new.ts', "import '../ipc/commands';"],
  ['table/New.svelte', "void import('../features/help/KeyList.svelte');"],
  ['features/play/New.svelte', "import '../help/KeyList.svelte';"],
  ['table/New.svelte', "import './games/GameRow.svelte';"],
  ['features/play/new.ts', "import '../../App.svelte';"],
  ['services/new.ts', "void import('@tauri-apps/api/core');"],
])('%s may not %s', { timeout: 60_000 }, async (file, code) => {
  expect(await broken(file, code)).toContain('import-x/no-restricted-paths');
});

test('a circle of modules is refused', { timeout: 60_000 }, async () => {
  const code = "import { describeError } from './describe/errors'; export { describeError };";
  expect(await broken('services/about.ts', code)).toEqual(['import-x/no-cycle']);
});

test.each([
  ['features/play/New.svelte', "import '../../table/Status.svelte'; import './Result.svelte';"],
  ['board/New.svelte', "import '../services/messages'; import '../ipc/bindings';"],
  ['ipc/new.ts', "import '@tauri-apps/api/core';"],
])('%s may %s', { timeout: 60_000 }, async (file, code) => {
  expect(await broken(file, code)).toEqual([]);
});
