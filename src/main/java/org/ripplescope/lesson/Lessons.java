package org.ripplescope.lesson;

/** The lessons of the five analyses. */
public final class Lessons {
  private Lessons() {}

  public static Lesson cascades() {
    return new Lesson(
        "cascades",
        "simulated-cascades",
        new NextReposter(),
        NextReposter.EXERCISES,
        new SharedNews());
  }

  public static Lesson opinion() {
    return new Lesson(
        "opinion",
        "simulated-opinions",
        new TopicLeaders(),
        TopicLeaders.EXERCISES,
        new KeywordSpam());
  }

  public static Lesson drivers() {
    return new Lesson(
        "drivers",
        "simulated-drivers",
        new GreedyDrivers(),
        GreedyDrivers.EXERCISES,
        new GreedyTrap());
  }

  public static Lesson recommend() {
    return new Lesson(
        "recommend",
        "simulated-recommendations",
        new TrustAndTaste(),
        TrustAndTaste.EXERCISES,
        new FilterBubble());
  }

  public static Lesson alignment() {
    return new Lesson(
        "alignment",
        "simulated-accounts",
        new SharedFriends(),
        SharedFriends.EXERCISES,
        new FalseMatch());
  }
}
