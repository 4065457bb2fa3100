package org.ripplescope.study.simulation.lessons;

import java.util.List;
import org.ripplescope.lesson.Lesson;

/** The lessons that lead to the sandbox. */
public final class SpreadLessons {
  private static final List<Lesson> ALL =
      List.of(
          new Lesson("thresholds", "", new DenseCluster(), DenseCluster.EXERCISES, new Crowd()),
          new Lesson("weak-ties", "", new LongTies(), LongTies.EXERCISES, new IdleBridge()),
          new Lesson(
              "epidemics", "", new Vaccination(), Vaccination.EXERCISES, new ClusteredOutbreak()),
          new Lesson(
              "homophily",
              "",
              new FriendPairs(false),
              FriendPairs.EXERCISES,
              new FriendPairs(true)));

  private SpreadLessons() {}

  public static List<Lesson> all() {
    return ALL;
  }
}
