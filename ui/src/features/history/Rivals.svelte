<!-- @component The current player's score against each other player. -->
<script lang="ts">
  import type { Rival } from '../../ipc/bindings';
  import Card from '../../kit/Card.svelte';
  import { personName } from '../../services/describe/players';
  import { t } from '../../services/messages';
  import { players } from '../../services/players.svelte';
  import PlayerPicture from '../../table/people/PlayerPicture.svelte';

  let { rivals }: { rivals: Rival[] } = $props();
</script>

<Card title={t('rivals-title')}>
  {#each rivals as { player, score } (player)}
    {const profile = $derived(players.seated(player))}
    {#if profile}
      <div data-rival>
        <span class="picture"><PlayerPicture portrait={profile.portrait} /></span>
        <p>
          <bdi class="row-label">{personName(profile)}</bdi>
          <span class="row-hint">{t('rivals-score', score)}</span>
        </p>
      </div>
    {/if}
  {/each}
</Card>

<style>
  div {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  .picture {
    font-size: 36px;
  }

  p {
    min-width: 0;
  }
</style>
