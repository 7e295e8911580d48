<script lang="ts">
  import { preferences } from '../../services/preferences.svelte';
  import type { Variant } from '../../ipc/bindings';
  import Card from '../../kit/Card.svelte';
  import Disclosure from '../../kit/Disclosure.svelte';
  import Page from '../../kit/Screen.svelte';
  import { t } from '../../services/describe';
  import type { Topic } from '../../services/describe/help';
  import KeyList from './KeyList.svelte';
  import Licences from './Licences.svelte';
  import Rules from './Rules.svelte';
  import Support from './Support.svelte';

  /** The game being played, whose rules come first and open. */
  let { variant: playing }: { variant?: Variant } = $props();

  const variants = $derived(
    preferences.about.variants
      .map(({ variant }) => variant)
      .sort((a, b) => Number(b === playing) - Number(a === playing)),
  );
</script>

{#snippet topics(list: Topic[])}
  {#each list as { title, text } (title)}
    <Disclosure {title}>
      {#each text as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </Disclosure>
  {/each}
{/snippet}

<Page title={t.help.title}>
  <p class="prose">{t.rules.basics}</p>
  <Card title={t.rules.title}>
    {#each variants as variant (variant)}
      <Disclosure title={t.game.variants[variant]} open={variant === playing}>
        <Rules {variant} />
      </Disclosure>
    {/each}
    {@render topics(t.help.ayo)}
  </Card>
  <Card title={t.help.tipsTitle}>{@render topics(t.help.tips)}</Card>
  <Card title={t.help.questionsTitle}>
    {@render topics(t.help.questions)}
    <Disclosure title={t.help.keys.title}><KeyList /></Disclosure>
  </Card>
  <Card title={t.help.privacy.title}><p class="prose">{t.help.privacy.text}</p></Card>
  <Card title={t.help.support.title}><Support /></Card>
  <Card><Disclosure title={t.help.licences}><Licences /></Disclosure></Card>
</Page>
