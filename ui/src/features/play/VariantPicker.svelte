<!-- @component The games as a group of radio buttons, found by any of their names. -->
<script lang="ts">
  import Piece from '../../board/Piece.svelte';
  import type { Variant } from '../../ipc/bindings';
  import Radio from '../../kit/Radio.svelte';
  import { about, infoOf } from '../../services/about';
  import { gameName } from '../../services/describe/game';
  import { sentences, t } from '../../services/messages';
  import { announce } from '../../services/speech/announcer';
  import { findGames } from './search';

  let { value, onchange }: { value: Variant; onchange: (variant: Variant) => void } = $props();

  const id = $props.id();
  let query = $state('');

  const found = $derived(findGames(query));
  const listed = $derived(found.length > 0 ? found : findGames(''));

  /** What is chosen is always among what is listed. */
  function onfind(): void {
    const [first] = found;
    if (!first) return announce(t('new-game-not-found'));
    if (query.trim()) onchange(first.variant);
    announce(gameName(value));
  }
</script>

<div>
  <h2 class="eyebrow" {id}>{t('new-game-game')}</h2>
  <input
    class="field"
    type="text"
    aria-label={t('new-game-find')}
    placeholder={t('new-game-find')}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    bind:value={() => query, (text) => ((query = text), onfind())}
  />
  {#if found.length === 0}<p class="row-hint">{t('new-game-not-found')}</p>{/if}
  <div class="games" role="radiogroup" aria-labelledby={id}>
    {#each listed as { variant, alias } (variant)}
      {const row = $derived(about.variants.findIndex((info) => info.variant === variant))}
      <label class={{ chosen: variant === value }}>
        <Radio
          group={id}
          option={variant}
          {value}
          {onchange}
          aria-label={gameName(variant)}
          aria-describedby="{id}-{variant}"
        />
        <span class="pit" aria-hidden="true">
          {#each { length: 3 }, index (index)}
            <span><Piece id={row * 3 + index} material={infoOf(variant).material} /></span>
          {/each}
        </span>
        <span>
          <span class="name">{gameName(variant)}</span>
          <span class="row-hint" id="{id}-{variant}">
            {sentences(alias && t('new-game-alias', { alias }), t(`game-${variant}-blurb`))}
          </span>
        </span>
      </label>
    {/each}
  </div>
</div>

<style>
  .field,
  p {
    margin-bottom: 8px;
  }

  .field::placeholder {
    color: var(--soft-ink);
    opacity: 1;
  }

  .games {
    display: grid;
    gap: 8px;
  }

  label {
    position: relative;
    display: flex;
    gap: 14px;
    align-items: center;
    padding: clamp(7px, 1.5cqh, 14px) 14px;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--card);
    box-shadow: var(--lift);
  }

  .chosen {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }

  .chosen .name {
    color: var(--accent);
  }

  .name {
    font: 600 1.2rem / 1.2 var(--display);
  }

  .pit {
    position: relative;
    flex: none;
    width: 52px;
    height: 52px;
    border: 3px solid var(--wood);
    border-radius: 50%;
    background: radial-gradient(circle at 62% 68%, #8a5730, #3f220e);
    font-size: 19px;
    pointer-events: none;
  }

  .pit > span {
    position: absolute;
    top: 5px;
    left: 11px;
    width: 1em;
    height: 1em;
  }

  .pit > :nth-child(2) {
    transform: translate(-6px, 16px);
  }

  .pit > :nth-child(3) {
    transform: translate(12px, 13px);
  }

  @container screen (max-width: 16rem) {
    .pit {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .chosen {
      border-width: 4px;
    }
  }
</style>
