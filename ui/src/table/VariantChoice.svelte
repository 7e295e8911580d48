<!-- @component One of the games, by name. -->
<script lang="ts">
  import type { Variant } from '../ipc/bindings';
  import Choice from '../kit/Choice.svelte';
  import { about } from '../services/about';
  import { gameName } from '../services/describe/game';
  import { t } from '../services/messages';

  let { value, onchange }: { value: Variant; onchange: (variant: Variant) => void } = $props();

  const options = about.variants.map((game) => game.variant);
</script>

<Choice label={t('new-game-game')} {options} name={gameName} {value} {onchange} />
