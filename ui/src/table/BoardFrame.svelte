<!-- @component The frame of any screen that is a board: it gives the board all the room it can. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import type { Snippet } from 'svelte';
  import type { GameRecord } from '../ipc/bindings';
  import Tool from '../kit/Tool.svelte';
  import { useActions } from '../services/actions';
  import { t } from '../services/messages';
  import { navigation } from '../services/navigation.svelte';

  interface Props {
    rules: Pick<GameRecord, 'variant' | 'houseRule'>;
    phase?: string;
    /** Whether the heading and the caption face the far player. */
    turned?: boolean;
    /** Whether a wide window puts the panel beside the board, at its whole height. */
    beside?: boolean;
    heading: Snippet;
    children: Snippet;
    /** A sentence under the board. Where there is no room it shows only when focused. */
    caption?: Snippet;
    panel?: Snippet;
    tools: Snippet;
  }

  let {
    rules,
    phase,
    turned = false,
    beside = false,
    heading,
    children,
    caption,
    panel,
    tools,
  }: Props = $props();

  const id = $props.id();
  const help = (): void =>
    navigation.go({ screen: 'help', variant: rules.variant, houseRule: rules.houseRule });
  useActions({ help });
</script>

<div class={['frame', { 'with-panel': panel, turned, beside }]} data-phase={phase}>
  <div class="back">
    <Tool icon={ArrowLeft} label={t('app-back')} bare onclick={navigation.back} />
  </div>
  <div class="heading">{@render heading()}</div>
  <div class="stage">{@render children()}</div>
  {#if panel}<div class="panel">{@render panel()}</div>{/if}
  {#if caption}
    <!-- Named by its own text, because Orca says nothing of a plain paragraph that takes the focus. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p class="caption" tabindex="0" role="note" aria-labelledby={id} data-caption>
      <span {id}>{@render caption()}</span>
    </p>
  {/if}
  <div class="tools" role="group" aria-label={t('table-controls')}>{@render tools()}</div>
  <div class="links">
    <Tool icon={CircleHelp} label={t('help-title')} bare onclick={help} />
    <Tool
      icon={Sliders}
      label={t('settings-title')}
      bare
      onclick={() => navigation.go({ screen: 'settings' })}
    />
  </div>
</div>

<style>
  .frame {
    --gutter: clamp(8px, 2.6cqmin, 32px);
    position: relative;
    display: grid;
    grid-template:
      'back heading links' auto
      'stage stage stage' minmax(0, 1fr)
      'panel panel panel' auto
      'caption caption caption' auto
      'tools tools tools' auto
      / minmax(44px, 1fr) auto minmax(88px, 1fr);
    align-items: center;
    height: 100%;
    padding: calc(var(--gutter) / 2) var(--gutter);
  }

  .back {
    grid-area: back;
    display: flex;
  }

  .heading {
    grid-area: heading;
    min-width: 0;
  }

  .links {
    grid-area: links;
    display: flex;
    justify-content: end;
  }

  .stage {
    grid-area: stage;
    position: relative;
    align-self: stretch;
    margin-block: calc(var(--gutter) / 2) calc(var(--gutter) * 1.1);
  }

  .panel {
    grid-area: panel;
    width: min(100%, 46rem);
    max-height: 30cqh;
    margin-inline: auto;
    overflow-y: auto;
  }

  .tools {
    grid-area: tools;
    display: flex;
    justify-content: center;
    gap: clamp(0px, 1cqw, 8px);
  }

  .caption {
    --height: 2.6em;
    position: absolute;
    grid-area: stage;
    inset: auto 0 0;
    padding: 8px;
    overflow-y: auto;
    border-radius: 12px;
    background: var(--card);
    color: var(--soft-ink);
    font-size: 0.95rem;
    line-height: 1.3;
    text-align: center;
    opacity: 0;
    pointer-events: none;
  }

  .turned :is(.heading, .caption) {
    transform: rotate(180deg);
  }

  .caption:focus {
    opacity: 1;
  }

  @container screen (max-width: 34rem) {
    .caption {
      --height: 3.75em;
      font-size: 0.85rem;
      line-height: 1.25;
    }
  }

  /* Given room it has a line of its own, of fixed height so that the board never shifts. */
  @container screen (height > 40rem) and (width > 22rem) {
    .frame:not(.with-panel) .caption {
      position: static;
      grid-area: caption;
      height: var(--height);
      padding: 0;
      background: none;
      opacity: 1;
      pointer-events: auto;
    }
  }

  @container screen (min-width: 56rem) and (height > 30rem) and (min-aspect-ratio: 7 / 5) {
    .frame.beside {
      grid-template:
        'back heading links panel' auto
        'stage stage stage panel' minmax(0, 1fr)
        'tools tools tools tools' auto
        / minmax(44px, 1fr) auto minmax(88px, 1fr) clamp(21rem, 29cqw, 32rem);
    }

    .beside .panel {
      --panel-height: 100%;
      align-self: stretch;
      max-height: none;
      padding: calc(var(--gutter) / 2) 0 calc(var(--gutter) / 2) var(--gutter);
      overflow: visible;
    }
  }

  /* A phone on its side: everything but the board shares one line. */
  @container screen (max-height: 30rem) and (orientation: landscape) {
    .frame {
      grid-template:
        'back heading tools links' auto
        'stage stage stage stage' minmax(0, 1fr)
        / auto minmax(0, 1fr) auto auto;
    }

    .frame.with-panel {
      grid-template:
        'back heading tools tools links' auto
        'stage stage stage panel panel' minmax(0, 1fr)
        / auto minmax(0, 1fr) auto calc(30cqw - 88px) 88px;
    }

    .panel {
      max-height: 100%;
      padding-left: var(--gutter);
    }

    .tools {
      justify-content: end;
      gap: 0;
    }
  }
</style>
