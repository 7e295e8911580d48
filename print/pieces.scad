// Each piece fits inside the bead that the board is sized for, and stands on a flat to print.

// Where a piece is widest and changes colour, on a boundary between 0.2 mm layers
girdle_height = by_size(3.2, 2.6);

module stone() {
  radius = bead / 2 - 0.05;
  // An ellipse, whose underside gives way to a cone where it would overhang too far
  lower = [for (angle = [-33, -22, -11]) [radius * cos(angle), girdle_height * (1 + sin(angle))]];
  upper = [for (angle = [0:12:84]) [radius * cos(angle), girdle_height * (1 + sin(angle))]];
  foot = [lower[0].x - lower[0].y * 1.1, 0];
  loft([for (p = concat([foot], lower, upper)) at_height(arc([0, 0], p.x, 0, 348.75, 31), p.y)]);
}

module gem() {
  radius = bead / 2 - 0.1;
  // Radius, height and turn of each ring of corners
  rings = [
    [0.6 * radius, 0, 22.5],
    [radius, girdle_height - 0.4, 0],
    [radius, girdle_height + 0.4, 0],
    [0.82 * radius, girdle_height + 0.4 * radius, 22.5],
    [0.48 * radius, girdle_height + 0.68 * radius, 0],
  ];
  hull() loft([for (ring = rings) at_height(arc([0, 0], ring[0], ring[2], ring[2] + 315, 7), ring[1])]);
}
