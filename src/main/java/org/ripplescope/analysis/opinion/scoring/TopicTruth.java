package org.ripplescope.analysis.opinion.scoring;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The right answer for one topic.
 *
 * @param topic empty where the gold table names none
 * @param lists for each judge, their users' ids with a gain above zero, best first
 */
record TopicTruth(String topic, String query, List<SequencedMap<String, Double>> lists) {
  /** The sum of the judges' gains, best first; ties keep the order of first mention. */
  SequencedMap<String, Double> gains() {
    SequencedMap<String, Double> sums = new LinkedHashMap<>();
    lists.forEach(list -> list.forEach((user, gain) -> sums.merge(user, gain, Double::sum)));
    return descending(sums);
  }

  /**
   * Fleiss' kappa on who is in the top {@code k}.
   *
   * @param candidates the users whom the judges could have named, besides those that they did
   */
  double kappa(int k, Set<String> candidates) {
    Map<String, Integer> votes = new HashMap<>();
    Stream.concat(candidates.stream(), gains().keySet().stream())
        .forEach(user -> votes.put(user, 0));
    lists.forEach(
        list ->
            list.keySet().stream().limit(k).forEach(user -> votes.merge(user, 1, Integer::sum)));
    return Agreement.kappa(
        votes.values().stream().mapToInt(Integer::intValue).toArray(), lists.size());
  }

  static SequencedMap<String, Double> descending(SequencedMap<String, Double> gains) {
    SequencedMap<String, Double> sorted = new LinkedHashMap<>();
    gains.entrySet().stream()
        .filter(entry -> entry.getValue() > 0)
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return sorted;
  }
}
