// Sower's travel board. Both halves are this one part: print it twice.
// Lengths are in millimetres. The hinge runs along the y axis and the store lies towards +x.

/* [What to make] */
size = "standard"; // [standard, mini]
part = "half"; // [half, open, shut, inlay, stone, gem]
// Two holes in each half for 5 x 2 mm magnets
magnets = true;

/* [Fit] */
// Gap on every side of the hinge's pins and knuckles
hinge_clearance = 0.3;
// How far each leaf of the hinge bends as its pin snaps home
hinge_snap = 0.6;
// Gap on every side of a magnet, and above it
magnet_clearance = 0.15;

/* [Hidden] */
assert(size == "standard" || size == "mini", "size is standard or mini");
assert(hinge_clearance >= 0 && hinge_clearance <= 0.6, "hinge_clearance is from 0 to 0.6");
assert(hinge_snap >= 0 && hinge_snap <= 1.2, "hinge_snap is from 0 to 1.2");
assert(magnet_clearance >= -0.2 && magnet_clearance <= 0.5, "magnet_clearance is from -0.2 to 0.5");

function by_size(standard, mini) = size == "mini" ? mini : standard;

bead = by_size(12, 10);
// Along the board, then across it
pit = by_size([42, 53], [33, 47]);
// Two layers of beads lie under the rim, so a full half can be shut.
pit_depth = by_size(22.4, 18.8);
scoop_radius = by_size(14, 11.5);
store_width = by_size(54, 43);
divider = by_size(5, 4);
rim = by_size(7, 6);
hinge_wall = by_size(9.5, 9);
floor_thickness = 2.4;
// Gap between the halves, open or shut
seam = 0.2;
// The top of the board, which takes the second colour
deck_thickness = 1.2;
// The denser infill reaches this far from the hinge.
hinge_zone = 25;
magnet = [5, 2];

store = [store_width, 2 * pit.y + divider];
length = hinge_wall + 3 * (pit.x + divider) + store.x + rim;
width = store.y + 2 * rim;
height = floor_thickness + pit_depth;
axis_height = height + seam / 2;

include <shapes.scad>
include <hinge.scad>
include <board.scad>
include <pieces.scad>

if (part == "half") half();
else if (part == "open") board(0);
else if (part == "shut") board(180);
else if (part == "inlay") sunflower();
else if (part == "stone") stone();
else if (part == "gem") gem();
else assert(false, str("there is no part called ", part));

// `npm run print` reads this to divide the meshes by colour and infill, and to fold the board.
echo(landmarks = [
  ["axisHeight", axis_height],
  ["colourHeight", height - deck_thickness],
  ["hingeZone", hinge_zone],
  ["hingeWall", hinge_wall],
  ["hingeInnerEdge", hinge_y - hinge_width / 2],
  ["girdleHeight", girdle_height],
  ["magnets", magnets],
]);
