<!-- @component The notices that the page's fonts, icons and libraries ask to be shipped with. -->
<script lang="ts">
  import nunitoSans from '../../../../node_modules/@fontsource-variable/nunito-sans/LICENSE?raw';
  import fraunces from '../../../../node_modules/@fontsource/fraunces/LICENSE?raw';
  import lucide from '../../../../node_modules/@lucide/svelte/LICENSE?raw';
  import tauri from '../../../../node_modules/@tauri-apps/api/LICENSE-MIT?raw';
  import svelte from '../../../../node_modules/svelte/LICENSE.md?raw';
  import sower from '../../../../LICENSE?raw';

  const NOTICES = {
    Sower: sower,
    Fraunces: fraunces,
    'Nunito Sans': nunitoSans,
    Lucide: lucide,
    Svelte: svelte,
    Tauri: tauri,
  };
</script>

{#each Object.entries(NOTICES) as [name, text] (name)}
  <h3>{name}</h3>
  {#each text.split(/\n\s*\n/) as paragraph, index (index)}
    <p class="row-hint">{paragraph.replace(/-{3,}/g, '')}</p>
  {/each}
{/each}
