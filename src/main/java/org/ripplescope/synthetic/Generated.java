package org.ripplescope.synthetic;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;

/**
 * What a generator makes.
 *
 * @param second another network of partly the same people
 * @param anchors the pairs of accounts that a method may know
 * @param answers tables to score against, by the word that their name ends in
 * @param query a topic on which leaders were planted; empty for none
 */
public record Generated(
    Dataset dataset,
    Optional<Dataset> second,
    Optional<Reference> anchors,
    SortedMap<String, Reference> answers,
    String query) {

  static Generated of(Dataset dataset) {
    return new Generated(dataset, Optional.empty(), Optional.empty(), new TreeMap<>(), "");
  }

  /** With a second network, whose true pairs are {@code known} and {@code test}. */
  Generated alignedWith(Dataset other, Reference known, Reference test) {
    return new Generated(
        Truth.lookedUp(dataset, Truth.MATCH, "a", "b", known, test),
        Optional.of(other),
        Optional.of(known),
        plus("test-pairs", test),
        query);
  }

  Generated withAnswers(String name, Reference table) {
    return new Generated(dataset, second, anchors, plus(name, table), query);
  }

  Generated asking(String topic) {
    return new Generated(dataset, second, anchors, answers, topic);
  }

  Generated map(UnaryOperator<Dataset> change) {
    return new Generated(change.apply(dataset), second.map(change), anchors, answers, query);
  }

  private SortedMap<String, Reference> plus(String name, Reference table) {
    SortedMap<String, Reference> more = new TreeMap<>(answers);
    more.put(name, table);
    return more;
  }
}
