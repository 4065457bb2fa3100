package org.ripplescope.render.style;

import java.awt.Color;

/** The colours of everything in a figure that is not data. */
public enum Theme {
  /** Neutral, so that a greyscale figure has no tint. */
  LIGHT(0xffffff, 0x222222, 0x767676, 0xececec, 0x0969da),
  DARK(0x0d1117, 0xe6edf3, 0x8b949e, 0x21262d, 0x58a6ff);

  private final int background;
  private final int ink;
  private final int muted;
  private final int grid;
  private final int accent;

  Theme(int background, int ink, int muted, int grid, int accent) {
    this.background = background;
    this.ink = ink;
    this.muted = muted;
    this.grid = grid;
    this.accent = accent;
  }

  public Color background() {
    return new Color(background);
  }

  public Color ink() {
    return new Color(ink);
  }

  public Color muted() {
    return new Color(muted);
  }

  public Color grid() {
    return new Color(grid);
  }

  public Color accent() {
    return new Color(accent);
  }
}
