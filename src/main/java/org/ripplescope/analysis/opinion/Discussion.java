package org.ripplescope.analysis.opinion;

import java.util.List;
import java.util.Map;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lexicon;

/**
 * A dataset made ready for queries. It keeps all that does not depend on the query, so only the
 * first one is slow. Safe to use from several threads.
 *
 * @param rule how the comments without a label of their own were labelled
 * @param received all comments, on any topic
 */
public record Discussion(
    Dataset data,
    Lexicon.Rule rule,
    Comments comments,
    Reception received,
    Lazy<Corpus> words,
    Lazy<PostSearch> search,
    Lazy<List<Graph>> tensor) {

  public static Discussion of(Inputs inputs, Options options, Progress progress) {
    Dataset data = inputs.dataset();
    Lexicon.Rule rule = options.get(Comments.LABELS);
    Comments all = Comments.of(inputs, options, progress);
    if (all.rows().findAny().isEmpty()) {
      throw InputException.of("opinion.no-comments");
    }
    Comments comments = progress.after(all);
    Reception received = new Reception(data, all, progress.after(all.rows().toArray()));
    progress.checkCancelled();

    Lazy<Corpus> words = new Lazy<>(p -> Corpus.of(data.posts().text(), inputs.cache(), p));
    Lazy<PostSearch> search =
        new Lazy<>(
            p ->
                new PostSearch(
                    data.posts(), words.get(p.slice(0, 0.8)), inputs.cache(), p.slice(0.8, 1)));
    return new Discussion(data, rule, comments, received, words, search, slices(all));
  }

  private static Lazy<List<Graph>> slices(Comments all) {
    return new Lazy<>(_ -> List.of(all.graph(1, 0, 0), all.graph(0, 1, 0), all.graph(0, 0, 1)));
  }

  /** With other polarities for some rows of the interactions. Nothing is indexed again. */
  public Discussion corrected(Map<Integer, Integer> corrections) {
    if (corrections.isEmpty()) {
      return this;
    }
    Comments all = comments.corrected(data, corrections);
    return new Discussion(
        data,
        rule,
        all,
        new Reception(data, all, all.rows().toArray()),
        words,
        search,
        slices(all));
  }

  /** Does now what the first query would have to. */
  public Discussion indexed(Progress progress) {
    search.get(progress);
    return this;
  }
}
