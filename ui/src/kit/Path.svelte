<!-- @component Where a file or a folder is, on a line of its own, to be selected and copied. -->
<script lang="ts">
  let { path }: { path: string } = $props();
</script>

<span class="prose" dir="ltr" translate="no" data-path>{path}</span>

<style>
  span {
    overflow-wrap: anywhere;
    font-weight: 700;
  }
</style>
