package org.ripplescope.analysis.cascades;

/** The state of a survival model: it lists the members that the model knows, and their delays. */
public abstract class DelayState implements SurvivalModel.SurvivalState {
  protected final Members members = new Members();
  private final double unit;

  protected DelayState(double unit) {
    this.unit = unit;
  }

  @Override
  public final void observe(int user, double time) {
    members.add(user, time);
  }

  /** In the model's unit. A hidden time counts as that of the last event. */
  protected final double delay(int member, double time) {
    double now = Double.isNaN(time) ? members.lastTime() : time;
    return Math.max(0, now - members.time(member)) / unit;
  }
}
