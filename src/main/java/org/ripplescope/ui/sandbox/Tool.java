package org.ripplescope.ui.sandbox;

import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What a click on the network does. */
enum Tool {
  NODE(Feather.PLUS_CIRCLE),
  TIE(Feather.LINK_2),
  DELETE(Feather.TRASH_2),
  SEED(Feather.ZAP),
  REMOVE(Feather.USER_X),
  CUT(Feather.SCISSORS);

  private final Feather icon;

  Tool(Feather icon) {
    this.icon = icon;
  }

  static Tool of(SandboxExercise.Aim aim) {
    return switch (aim) {
      case SEED -> SEED;
      case REMOVE -> REMOVE;
      case CUT -> CUT;
    };
  }

  Feather icon() {
    return icon;
  }

  Message label() {
    return Message.of("sandbox.tool." + Names.of(this));
  }

  Message help() {
    return Message.of("sandbox.tool." + Names.of(this) + ".help");
  }
}
