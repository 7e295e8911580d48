// Each half has a fork on one side and a tongue on the other, so it mates with a copy of itself.
// The tongue is two springy leaves, each with a pin that snaps into a socket in the fork.
// Profiles are drawn about the hinge's axis.

knuckle_radius = 4.5;
cheek_width = by_size(11, 9);
pin_diameter = 4.4;
// How deep a pin sits in its socket
pin_reach = 1.4;
leaf_thickness = 2.6;
leaf_depth = 6;
// Leaves rise from near the bed: the longer they are, the less the snap strains their layers.
leaf_root = 3.4;
leaf_gap = 2;
// Wide enough that a leaf never fuses to the wall beside it
leaf_slot = 0.7;

tongue_width = 2 * leaf_thickness + leaf_gap;
fork_gap = tongue_width + 2 * hinge_clearance;
hinge_width = fork_gap + 2 * cheek_width;
hinge_y = width / 2 - rim - hinge_width / 2;

module at_fork() translate([0, hinge_y, axis_height]) children();
module at_tongue() translate([0, -hinge_y, axis_height]) children();

// A circle with a 45 degree chin, which prints without support.
module knuckle_profile() {
  hull() {
    circle(knuckle_radius, $fn = 40);
    polygon([[0, 0], [1, -knuckle_radius * sqrt(2) - 1], [1, 0]]);
  }
}

module room_for_knuckles(span) {
  along_y(-span / 2 - hinge_clearance, span / 2 + hinge_clearance)
    offset(delta = hinge_clearance) mirror([1, 0]) knuckle_profile();
}

// The socket, and a ramp down to it from above. Only the shut board can be pressed together or
// pulled apart along the ramps; open, the pins bear on the sockets' full depth.
module socket() {
  radius = pin_diameter / 2 + hinge_clearance;
  depth = pin_reach + hinge_clearance;
  lip = pin_reach - hinge_snap;
  along_y(-1, depth) circle(radius, $fn = 24);
  rotate([90, 0, 90]) linear_extrude(pin_diameter + hinge_clearance, center = true)
    polygon([
      [-1, 0], [lip, 0], [lip, radius + 0.2], [depth, knuckle_radius + 0.1], [-1, knuckle_radius + 0.1],
    ]);
}

module fork() {
  both_sides() translate([0, fork_gap / 2, 0]) along_y(0, cheek_width) knuckle_profile();
}

module leaf() {
  along_y(leaf_gap / 2, tongue_width / 2) {
    knuckle_profile();
    translate([seam / 2, leaf_root - axis_height - 0.2])
      square([leaf_depth - seam / 2, height - leaf_root + 0.2]);
  }
  along_y(tongue_width / 2 - 1, fork_gap / 2 + pin_reach) circle(d = pin_diameter, $fn = 24);
}

module room_for_leaves() {
  along_y(-tongue_width / 2 - leaf_slot, tongue_width / 2 + leaf_slot)
    translate([-1, leaf_root - axis_height]) square([1 + leaf_depth + leaf_slot, axis_height]);
}

// Gives its child, the body of a half, the hinge.
module hinged() {
  difference() {
    union() {
      children();
      at_fork() fork();
    }
    at_fork() room_for_knuckles(tongue_width + 0.02);
    at_fork() both_sides() translate([0, fork_gap / 2, 0]) socket();
    at_tongue() room_for_knuckles(hinge_width);
    at_tongue() room_for_leaves();
  }
  at_tongue() both_sides() leaf();
}
