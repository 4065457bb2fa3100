package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.FAY;
import static org.ripplescope.lesson.ToyUsers.GUS;

import java.util.ArrayList;
import java.util.List;

/** Gus has no account in B, and a stranger who has his friends is taken for him. */
final class FalseMatch implements Toy {
  static final ToySlider COMMON = ToySlider.whole("lesson.alignment.knob.common", 0, 3, 3);

  private static final List<Integer> OTHER_FRIENDS = List.of(DEE, CAI, ANN);

  @Override
  public List<ToySlider> knobs() {
    return List.of(COMMON, SharedFriends.THRESHOLD);
  }

  @Override
  public int lastStep() {
    return 2;
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    List<Matching.Tie> second = new ArrayList<>(Matching.TIES);
    for (int tie = dials.whole(COMMON); tie < OTHER_FRIENDS.size(); tie++) {
      second.set(tie, new Matching.Tie(OTHER_FRIENDS.get(tie), GUS));
    }
    return new Matching(second, FAY, GUS).after(dials, dials.get(SharedFriends.THRESHOLD));
  }
}
