import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { meshOf } from './solid.ts';
import type { IndexedMesh, Solid, Vec3 } from './solid.ts';

/**
 * A piece of an object with settings of its own. Parts divide the object without overlapping, so
 * a slicer that ignores the settings still prints the right shape; it would print a modifier solid.
 */
export interface Part {
  name: string;
  solid: Solid;
  colour: 1 | 2;
  /** Per cent. */
  infill: number;
}

const MODEL_PATH = '3D/3dmodel.model';
const XML = '<?xml version="1.0" encoding="UTF-8"?>';

const CONTENT_TYPES = `${XML}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="config" ContentType="application/xml"/>
</Types>`;

const RELATIONSHIPS = `${XML}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/${MODEL_PATH}" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>`;

function setting(scope: 'object' | 'volume', key: string, value: string | number): string {
  return `<metadata type="${scope}" key="${key}" value="${value}"/>`;
}

function partSettings({ name, colour, infill }: Part): string {
  return [
    setting('volume', 'name', name),
    setting('volume', 'volume_type', 'ModelPart'),
    setting('volume', 'extruder', colour),
    setting('volume', 'fill_density', `${infill}%`),
    // PrusaSlicer refuses most other patterns at full density.
    infill === 100 ? setting('volume', 'fill_pattern', 'rectilinear') : '',
  ].join('');
}

/**
 * One object, with PrusaSlicer's settings for each part. `offset` goes into the vertices, because
 * PrusaSlicer 2.5 applies a build item's transform to the first part only.
 */
export function encode3mf(name: string, parts: Part[], offset: Vec3): Uint8Array {
  const vertices: string[] = [];
  const triangles: string[] = [];
  const volumes = parts.map((part) => {
    const mesh = meshOf(part.solid.translate(offset));
    const [base, first] = [vertices.length, triangles.length];
    for (const vertex of mesh.vertices) {
      const [x, y, z] = vertex.map((value) => Number(value.toFixed(6)));
      vertices.push(`<vertex x="${x}" y="${y}" z="${z}"/>`);
    }
    for (const [a, b, c] of mesh.faces) {
      const corners = `v1="${base + a}" v2="${base + b}" v3="${base + c}"`;
      triangles.push(`<triangle ${corners} pid="1" p1="${part.colour - 1}"/>`);
    }
    return `<volume firstid="${first}" lastid="${triangles.length - 1}">${partSettings(part)}</volume>`;
  });
  const model = `${XML}
<model unit="millimeter" xml:lang="en" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<metadata name="Title">${name}</metadata>
<metadata name="LicenseTerms">MIT</metadata>
<resources>
<basematerials id="1"><base name="First colour" displaycolor="#1F5F6B"/><base name="Second colour" displaycolor="#E8D9B8"/></basematerials>
<object id="2" type="model" name="${name}" pid="1" pindex="0"><mesh>
<vertices>${vertices.join('\n')}</vertices>
<triangles>${triangles.join('\n')}</triangles>
</mesh></object>
</resources>
<build><item objectid="2"/></build>
</model>`;
  const config = `${XML}
<config><object id="2" instances_count="1">
${setting('object', 'name', name)}
${volumes.join('\n')}
</object></config>`;
  return zipSync(
    {
      '[Content_Types].xml': strToU8(CONTENT_TYPES),
      '_rels/.rels': strToU8(RELATIONSHIPS),
      [MODEL_PATH]: strToU8(model),
      'Metadata/Slic3r_PE_model.config': strToU8(config),
    },
    // A fixed date makes the same model give the same bytes.
    { mtime: new Date(2000, 0, 1) },
  );
}

/** Reads back the mesh of a file that `encode3mf` wrote. */
export function decode3mf(bytes: Uint8Array): IndexedMesh {
  const model = strFromU8(unzipSync(bytes)[MODEL_PATH] ?? new Uint8Array());
  const triples = (pattern: RegExp): Vec3[] =>
    Array.from(model.matchAll(pattern), (match) => match.slice(1).map(Number) as Vec3);
  return {
    vertices: triples(/<vertex x="(.+?)" y="(.+?)" z="(.+?)"/g),
    faces: triples(/<triangle v1="(\d+)" v2="(\d+)" v3="(\d+)"/g),
  };
}
