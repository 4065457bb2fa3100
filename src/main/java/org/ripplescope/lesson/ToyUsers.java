package org.ripplescope.lesson;

import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;

/** The invented users of the toys. Each is the row of that number in a toy's dataset. */
final class ToyUsers {
  static final int ANN = 0;
  static final int BO = 1;
  static final int CAI = 2;
  static final int DEE = 3;
  static final int ELI = 4;
  static final int FAY = 5;
  static final int GUS = 6;
  static final int HUI = 7;
  static final int IVY = 8;
  static final int JO = 9;

  private ToyUsers() {}

  static String id(int user) {
    return "u" + user;
  }

  static Texts ids(int count) {
    return Texts.generate(count, ToyUsers::id);
  }

  static Message name(int user) {
    return Message.of("lesson.name." + user);
  }
}
