// One half of the board: six pits and a store.

// Rounding of the pits' lips and the deck's edge
lip_radius = 1.2;
// Degrees by which a pit's wall leans outwards
draft = 7;
sunflower_depth = 0.6;

function pit_x(column) = hinge_wall + pit.x / 2 + column * (pit.x + divider);
pit_y = (pit.y + divider) / 2;
store_x = length - rim - store.x / 2;

// The far corners are concentric with the store's ends, which keeps the rim an even width.
function outline(inset) =
  let(far = store.x / 2 + rim, near = 4, x = seam / 2 + near, y = width / 2)
  concat(
    arc([length - far, far - y], far - inset, -90, 0, 18),
    arc([length - far, y - far], far - inset, 0, 90, 18),
    arc([x, y - near], near - inset, 90, 180, 5),
    arc([x, near - y], near - inset, 180, 270, 5)
  );

module body() {
  // The lower edge is as round as it can be without overhanging more than 45 degrees.
  round = 4.5;
  chamfer = 1.4;
  lower_edge = arc([round, chamfer + round * sin(45)], round, 225, 180, 4);
  upper_edge = arc([lip_radius, height - lip_radius], lip_radius, 180, 90, 3);
  profile = concat([[lower_edge[0].x + chamfer, 0]], lower_edge, upper_edge);
  loft([for (p = profile) at_height(outline(p.x), p.y)]);
}

// A bowl whose wall runs into its floor in one curve, so that a finger sweeps it clean.
module bowl(opening) {
  radius = opening.x / 2;
  straight = (opening.y - opening.x) / 2;
  wall_drop = pit_depth - scoop_radius * (1 - sin(draft)) - lip_radius;
  floor_radius = radius - wall_drop * tan(draft) - scoop_radius * cos(draft);
  assert(floor_radius > 0, "scoop_radius is too large for the pit");
  profile = concat(
    arc([floor_radius, floor_thickness + scoop_radius], scoop_radius, -90, -draft, 8),
    [[radius, height - lip_radius], [radius + 0.3 * lip_radius, height - 0.4 * lip_radius]],
    [[radius + lip_radius, height + 0.1]]
  );
  loft([
    for (p = profile)
      at_height(concat(arc([0, straight], p.x, 0, 180, 20), arc([0, -straight], p.x, 180, 360, 20)), p.y)
  ]);
}

// The patch of deck by the rim that follows a column of pits
function nook(column) = [pit_x(column) + (pit.x + divider) / 2, width / 2 - rim - by_size(3, 2.4)];

module magnet_holes() {
  both_sides() translate([each nook(2), height - magnet[1] - magnet_clearance])
    cylinder(d = magnet[0] + 2 * magnet_clearance, h = magnet[1] + 1, $fn = 32);
}

// Seeds that point the way of sowing. They go through the deck to show the colour under it.
module sowing_marks() {
  translate([0, 0, height - deck_thickness - 0.2]) linear_extrude(deck_thickness + 1)
    for (column = [0, 1], side = [-1, 1])
      translate([nook(column).x, side * nook(column).y]) scale([-side, 1] * bead / 12) hull() {
        translate([-2, 0]) circle(2, $fn = 16);
        translate([3.8, 0]) circle(0.4, $fn = 8);
      }
}

module thumb_notch() {
  radius = 36;
  bite = rim / 2;
  translate([length + radius - bite, 0, height - 2 * bite]) rotate(150) rotate_extrude(angle = 60, $fn = 120)
    polygon([[radius - 2 * bite, 0], [radius + 0.5, 2 * bite + 0.5], [radius - 2 * bite, 2 * bite + 0.5]]);
}

// The lid's ornament: a seed for each of the 84 pieces, set as in the head of a sunflower.
// None is wider than the printer bridges with ease.
module sunflower(below = 0) {
  seeds = 84;
  golden_angle = 180 * (3 - sqrt(5));
  translate([length - width / 2 - rim, 0, -below]) linear_extrude(sunflower_depth + below)
    for (i = [1:seeds]) let(out = sqrt((i - 0.5) / seeds), half_length = width * (0.016 + 0.02 * out))
      rotate(i * golden_angle) translate([0.34 * width * out, 0]) rotate(25) scale(half_length)
        polygon([
          [1, 0], [0.55, 0.33], [0, 0.45], [-0.55, 0.33],
          [-1, 0], [-0.55, -0.33], [0, -0.45], [0.55, -0.33],
        ]);
}

module half() {
  difference() {
    hinged() body();
    thumb_notch();
    sowing_marks();
    if (magnets) magnet_holes();
    sunflower(below = 1);
    for (column = [0:2], side = [-1, 1]) translate([pit_x(column), side * pit_y, 0]) bowl(pit);
    translate([store_x, 0, 0]) bowl(store);
  }
}

// Both halves, folded by an angle from 0 (open) to 180 (shut).
module board(angle) {
  half();
  translate([0, 0, axis_height]) rotate([0, angle, 0]) translate([0, 0, -axis_height]) rotate(180) half();
}
