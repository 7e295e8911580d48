<script lang="ts">
  import { keyList } from '../../services/actions/key-list';
</script>

<dl>
  {#each keyList() as { keys, effect } (effect)}
    <div>
      <dt>
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{effect}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    align-items: baseline;
    padding-block: 5px;
  }

  dt {
    display: flex;
    flex: 0 1 8em;
    flex-wrap: wrap;
    gap: 4px;
  }

  dd {
    flex: 1 1 7em;
  }

  kbd {
    padding: 0.1em 0.55em;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 7px;
    background: var(--well);
    font: 700 0.88em / 1.5 var(--text);
  }
</style>
