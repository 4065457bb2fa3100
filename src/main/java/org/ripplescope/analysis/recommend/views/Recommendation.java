package org.ripplescope.analysis.recommend.views;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.task.Message;

/**
 * A recommended post or blogger with the parts of its score, the largest first.
 *
 * @param unadopted whether it is a post that nobody has adopted
 */
public record Recommendation(
    int number,
    Named item,
    Optional<Named> author,
    boolean unadopted,
    double score,
    List<Part> parts) {
  private static final int NAMED = 5;
  private static final int IN_SUMMARY = 2;
  private static final int SHORT_NAME = 24;

  /** A source's share in a part. */
  public record Share(Named source, double amount) {}

  /**
   * One signal's part of the score.
   *
   * @param others how many sources are not named
   * @param rest the amount less the named shares
   */
  public record Part(Cue cue, double amount, List<Share> shares, int others, double rest) {
    static Part of(Reason reason, ServedUsers audience) {
      List<Share> shares =
          reason.shares().stream()
              .limit(NAMED)
              .map(
                  share -> new Share(audience.source(reason.cue(), share.source()), share.amount()))
              .toList();
      double rest = reason.amount() - shares.stream().mapToDouble(Share::amount).sum();
      return new Part(
          reason.cue(), reason.amount(), shares, reason.shares().size() - shares.size(), rest);
    }

    private Message summary() {
      String names =
          shares.stream()
              .limit(IN_SUMMARY)
              .map(share -> share.source().shortened(SHORT_NAME).label())
              .collect(Collectors.joining(", "));
      return names.isEmpty() ? cue.label() : Message.of("recommend.why.named", cue.label(), names);
    }
  }

  /** The chief reasons in a line. */
  public Message why() {
    return parts.stream()
        .filter(part -> part.amount() > 0 && part.cue() != Cue.NEW_POST)
        .limit(IN_SUMMARY)
        .map(Part::summary)
        .reduce((first, next) -> Message.of("recommend.why.both", first, next))
        .orElse(Message.of("recommend.why.nothing"));
  }
}
