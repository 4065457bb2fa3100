package org.ripplescope.render.style;

import java.awt.Color;

/** Colour scales whose lightness changes evenly from one end to the other. */
public enum ColourRamp {
  /** Viridis, by Nathaniel Smith and Stéfan van der Walt (CC0). */
  VIRIDIS(
      0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884, 0x44bf70, 0x7ad151,
      0xbddf26, 0xfde725),
  /** Cividis, by Jamie Nuñez, Christopher Anderton and Ryan Renslow. */
  CIVIDIS(
      0x00224e, 0x123570, 0x3b496c, 0x575d6d, 0x707173, 0x8a8678, 0xa59c74, 0xc3b369, 0xe1cc55,
      0xfee838),
  /** Magma, by Nathaniel Smith and Stéfan van der Walt (CC0). */
  MAGMA(
      0x000004, 0x140e36, 0x3b0f70, 0x641a80, 0x8c2981, 0xb73779, 0xde4968, 0xf7705c, 0xfe9f6d,
      0xfecf92, 0xfcfdbf),
  /** CIE lightness from 10 to 94 in equal steps. */
  GREYS(0x1b1b1b, 0x494949, 0x7c7c7c, 0xb3b3b3, 0xeeeeee),
  /** Rises from a white page, and leaves room for dark labels on top. */
  BLUES(0xeef4fb, 0xc3d9ee, 0x8fb9de, 0x5596c8, 0x2170ae),
  /** Rises from a dark page. */
  NIGHT_BLUES(0x141f2e, 0x1d3a5c, 0x29598a, 0x3f7fb8, 0x69a8dc);

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final int[] stops;

  ColourRamp(int... stops) {
    this.stops = stops;
  }

  /** The colour at a fraction of the way along; the nearer end outside 0 to 1. */
  public Color at(double fraction) {
    double place = Math.clamp(fraction, 0, 1) * (stops.length - 1);
    int stop = Math.min((int) place, stops.length - 2);
    return Palette.mix(new Color(stops[stop]), new Color(stops[stop + 1]), place - stop);
  }
}
