<!-- @component The rows that choose who to play. They belong in a `Card`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '../services/geometry';
  import type { Opponent } from '../ipc/bindings';
  import Choice from '../kit/Choice.svelte';
  import { t } from '../services/describe';

  type Machine = Extract<Opponent, { kind: 'machine' }>;

  let { opponent = $bindable() }: { opponent: Opponent } = $props();

  /** Kept while Pass & Play is chosen, in case of a change of mind. */
  let machine = $state.raw<Machine>(
    untrack(() =>
      opponent.kind === 'machine' ? opponent : { kind: 'machine', level: 'river', person: 'ember' },
    ),
  );

  function change(changes: Partial<Machine>): void {
    opponent = machine = { ...machine, ...changes };
  }
</script>

<Choice
  label={t.menu.play}
  options={['machine', 'friend'] as const}
  name={(kind) => t.menu.opponents[kind]}
  value={opponent.kind}
  onchange={(kind) => (opponent = kind === 'machine' ? machine : { kind })}
/>
{#if opponent.kind === 'machine'}
  <Choice
    label={t.menu.level}
    hint={t.menu.levelHints[machine.level]}
    options={['pebble', 'river', 'mountain'] as const}
    name={(level) => t.game.levels[level]}
    value={machine.level}
    onchange={(level) => change({ level })}
  />
  <Choice
    label={t.menu.side}
    hint={t.menu.sideHints[machine.person]}
    options={SIDES}
    name={(side) => t.game.sides[side]}
    value={machine.person}
    onchange={(person) => change({ person })}
  />
{/if}
