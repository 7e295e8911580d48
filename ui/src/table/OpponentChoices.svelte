<!-- @component The rows that choose who to play. They belong in a `Card`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Opponent } from '../ipc/bindings';
  import Choice from '../kit/Choice.svelte';
  import { about } from '../services/about';
  import { levelName, sideName } from '../services/describe/players';
  import { SIDES } from '../services/geometry';
  import { t } from '../services/messages';

  type Machine = Extract<Opponent, { kind: 'machine' }>;

  let { opponent = $bindable() }: { opponent: Opponent } = $props();

  /** Kept while Pass & Play is chosen, in case of a change of mind. */
  let machine = $state.raw<Machine>(
    untrack(() =>
      opponent.kind === 'machine'
        ? opponent
        : { kind: 'machine', level: about.defaultLevel, person: 'ember' },
    ),
  );

  function change(changes: Partial<Machine>): void {
    opponent = machine = { ...machine, ...changes };
  }
</script>

<Choice
  label={t('new-game-opponent')}
  options={['machine', 'friend'] as const}
  name={(kind) => t(`new-game-opponent-${kind}`)}
  value={opponent.kind}
  onchange={(kind) => (opponent = kind === 'machine' ? machine : { kind })}
/>
{#if opponent.kind === 'machine'}
  <Choice
    label={t('new-game-level')}
    hint={t(`level-${machine.level}-hint`)}
    options={about.levels}
    name={levelName}
    value={machine.level}
    onchange={(level) => change({ level })}
  />
  <Choice
    label={t('new-game-side')}
    hint={t(`new-game-side-${machine.person}`)}
    options={SIDES}
    name={sideName}
    value={machine.person}
    onchange={(person) => change({ person })}
  />
{/if}
