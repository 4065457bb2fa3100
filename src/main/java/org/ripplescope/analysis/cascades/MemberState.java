package org.ripplescope.analysis.cascades;

import org.ripplescope.data.Ints;

/** A state that only lists the members, strangers too, and does its work when it is asked. */
public abstract class MemberState implements CascadeModel.CascadeState {
  protected final Members members = new Members();

  @Override
  public final void observe(int user, double time) {
    members.add(user, time);
  }

  @Override
  public final boolean observeStranger(double time) {
    members.add(Ints.MISSING, time);
    return true;
  }

  /** Calls {@link #scoreParents} with {@link Ints#MISSING} as the user. */
  @Override
  public final void scoreParentsOfStranger(double time, double[] scores) {
    scoreParents(Ints.MISSING, time, scores);
  }
}
