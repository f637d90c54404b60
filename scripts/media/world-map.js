// Draws the region map's six continents from Natural Earth data (public domain).
// Run with: node scripts/media/world-map.js

import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// These are large and needed only here, so each run fetches them.
const PACKAGES = 'd3-geo@3.1.2 topojson-client@3.1.0 world-atlas@2.0.2 world-countries@5.1.0';
const folder = mkdtempSync(join(tmpdir(), 'quoin-world-map-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
execSync(`npm install --prefix . --ignore-scripts ${PACKAGES}`, { cwd: folder, stdio: 'inherit' });

const require = createRequire(join(folder, 'package.json'));
const { geoCentroid, geoNaturalEarth1, geoPath } = require('d3-geo');
const { feature, merge } = require('topojson-client');
const atlas = require('world-atlas/countries-110m.json');
const countries = require('world-countries/countries.json');

const OUTPUT = new URL('../../engine/blocks/regionMap/world.svg', import.meta.url);
const WIDTH = 1000;
const HEIGHT = 480;
const MARGIN = 4;
const REGIONS = ['north-america', 'south-america', 'europe', 'africa', 'asia', 'oceania'];

// Natural Earth gives these no ISO code to look a region up by.
const UNCODED = { Kosovo: 'europe', 'N. Cyprus': 'europe', Somaliland: 'africa' };

const landmasses = atlas.objects.countries.geometries.flatMap(splitIntoPolygons);
const shapes = REGIONS.map((region) =>
  merge(
    atlas,
    landmasses.filter((landmass) => regionOf(landmass) === region),
  ),
);

// Centred on 11° E, the map's edge falls in the Bering Strait and Siberia stays in one piece.
const projection = geoNaturalEarth1()
  .rotate([-11, 0])
  .fitExtent(
    [
      [MARGIN, MARGIN],
      [WIDTH - MARGIN, HEIGHT - MARGIN],
    ],
    { type: 'GeometryCollection', geometries: shapes },
  );
const outline = geoPath(projection).digits(1);

// The paths carry no paint, so that a page can colour them through <use>.
const paths = REGIONS.map((id, index) => `  <path id="${id}" d="${outline(shapes[index])}"/>\n`);
await writeFile(
  OUTPUT,
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">\n${paths.join('')}</svg>\n`,
);

/** One polygon a landmass, so that an overseas territory can join the continent it lies on. */
function splitIntoPolygons(country) {
  const polygons = country.type === 'Polygon' ? [country.arcs] : country.arcs;
  return polygons.map((arcs) => ({ ...country, type: 'Polygon', arcs }));
}

function regionOf(landmass) {
  const { name } = landmass.properties;
  const [longitude] = geoCentroid(feature(atlas, landmass));

  if (name === 'France' && longitude < -30) return 'south-america';
  // Only the detached parts west of 40° E stay in Europe, which would otherwise reach the Pacific.
  if (name === 'Russia') return longitude > 0 && longitude < 40 ? 'europe' : 'asia';
  if (name in UNCODED) return UNCODED[name];

  const { region, subregion } = countries.find((country) => country.ccn3 === landmass.id);
  if (region !== 'Americas') return region.toLowerCase();
  return subregion === 'South America' ? 'south-america' : 'north-america';
}
