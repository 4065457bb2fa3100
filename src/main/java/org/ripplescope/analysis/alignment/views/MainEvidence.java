package org.ripplescope.analysis.alignment.views;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** What speaks most for a pair of accounts, in a few words. */
final class MainEvidence {
  /** A likeness counts if no more than this percentage of wrong pairs reach it. */
  private static final double BY_CHANCE = 1;

  private static final int WRONG_PAIRS = 2000;

  private final NetworkPair networks;
  private final Pairs paired;
  private final List<TokenProfile> profiles;
  private final double[] byChance;

  /** Friends are shared if they are {@code paired}. */
  MainEvidence(NetworkPair networks, Pairs paired, Progress progress) {
    this.networks = networks;
    this.paired = paired;
    profiles = TokenProfile.all(networks, progress);
    byChance = profiles.stream().mapToDouble(MainEvidence::byChance).toArray();
  }

  /** The shared friends, and the likeness that lies furthest above chance. */
  Message of(int a, int b) {
    Graph ties = networks.a().ties();
    long friends = 0;
    for (int tie = ties.start(a); tie < ties.end(a); tie++) {
      int x = ties.target(tie);
      friends += paired.hasA(x) && networks.b().ties().find(b, paired.ofA(x)) >= 0 ? 1 : 0;
    }
    Message shared = Message.of("alignment.best.friends", friends);
    TokenProfile best = null;
    double most = 1e-6;
    for (int p = 0; p < profiles.size(); p++) {
      double excess = profiles.get(p).a().dot(a, profiles.get(p).b(), b) - byChance[p];
      if (excess > most) {
        best = profiles.get(p);
        most = excess;
      }
    }
    if (best == null) {
      return friends > 0 ? shared : Message.of("alignment.best.nothing");
    }
    Message alike = Message.of("alignment.best.alike." + Names.of(best.source()));
    return friends > 0 ? Message.of("alignment.best.both", shared, alike) : alike;
  }

  private static double byChance(TokenProfile profile) {
    UniformRandomProvider random = Streams.of(0);
    double[] cosines = new double[WRONG_PAIRS];
    Arrays.setAll(
        cosines,
        _ ->
            profile
                .a()
                .dot(
                    random.nextInt(profile.a().rows()),
                    profile.b(),
                    random.nextInt(profile.b().rows())));
    return StatUtils.percentile(cosines, 100 - BY_CHANCE);
  }
}
