<script lang="ts">
  import type { HouseRule, Variant } from '../../ipc/bindings';
  import Card from '../../kit/Card.svelte';
  import Disclosure from '../../kit/Disclosure.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { about, firstGame } from '../../services/about';
  import { factsOf, gameName } from '../../services/describe/game';
  import { paragraphs, sentences, t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import KeyList from './KeyList.svelte';
  import Licences from './Licences.svelte';
  import Rules from './Rules.svelte';
  import Support from './Support.svelte';

  const AYO = ['ayoCompared', 'ayoBoard'] as const;
  const TIPS = ['count', 'nearest', 'empties'] as const;
  const QUESTIONS = [
    'blocked',
    'speed',
    'undo',
    'cheating',
    'closing',
    'fair',
    'screenReader',
    'realBoard',
  ] as const;

  type Topics = typeof AYO | typeof TIPS | typeof QUESTIONS;

  /** The game being played, whose rules come first and open. */
  let { variant: playing, houseRule }: { variant?: Variant; houseRule?: HouseRule | null } =
    $props();

  const facts = factsOf(firstGame().variant);
  const variants = $derived(
    about.variants
      .map(({ variant }) => variant)
      .sort((a, b) => Number(b === playing) - Number(a === playing)),
  );
</script>

{#snippet topics(list: Topics)}
  {#each list as topic (topic)}
    <Disclosure title={t(`topic-${topic}-title`)}>
      {#each paragraphs(t(`topic-${topic}-text`, facts)) as paragraph (paragraph)}<p>
          {paragraph}
        </p>{/each}
    </Disclosure>
  {/each}
{/snippet}

<Screen onback={navigation.back} title={t('help-title')}>
  <p class="prose">{sentences(t('rules-board', facts), t('rules-basics'))}</p>
  <Card title={t('help-rules')}>
    {#each variants as variant (variant)}
      <Disclosure title={gameName(variant)} open={variant === playing}>
        <Rules {variant} ruleOn={variant === playing && Boolean(houseRule)} />
      </Disclosure>
    {/each}
    {@render topics(AYO)}
  </Card>
  <Card title={t('help-tips')}>{@render topics(TIPS)}</Card>
  <Card title={t('help-questions')}>
    {@render topics(QUESTIONS)}
    <Disclosure title={t('keys-title')}><KeyList /></Disclosure>
  </Card>
  <Card title={t('privacy-title')}><p class="prose">{t('privacy-text')}</p></Card>
  <Card title={t('support-title')}><Support /></Card>
  <Card><Disclosure title={t('licences-title')}><Licences /></Disclosure></Card>
</Screen>
