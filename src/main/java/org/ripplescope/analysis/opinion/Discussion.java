package org.ripplescope.analysis.opinion;

import java.util.List;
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
 */
public final class Discussion {
  private final Dataset data;
  private final Lexicon.Rule rule;
  private final Comments comments;
  private final Reception received;

  private final Lazy<Corpus> words;
  private final Lazy<PostSearch> search;
  private final Lazy<List<Graph>> tensor;

  public Discussion(Inputs inputs, Options options, Progress progress) {
    Dataset dataset = inputs.dataset();
    data = dataset;
    rule = options.get(Comments.LABELS);
    Comments all = Comments.of(inputs, options, progress);
    if (all.rows().findAny().isEmpty()) {
      throw InputException.of("opinion.no-comments");
    }
    comments = progress.after(all);
    received = new Reception(dataset, all, all.rows().toArray());

    words = new Lazy<>(p -> Corpus.of(dataset.posts().text(), inputs.cache(), p));
    search =
        new Lazy<>(
            p ->
                new PostSearch(
                    dataset.posts(), words.get(p.slice(0, 0.8)), inputs.cache(), p.slice(0.8, 1)));
    tensor = new Lazy<>(_ -> List.of(all.graph(1, 0, 0), all.graph(0, 1, 0), all.graph(0, 0, 1)));
  }

  /** Does now what the first query would have to. */
  public Discussion indexed(Progress progress) {
    search.get(progress);
    return this;
  }

  public Dataset data() {
    return data;
  }

  /** How the comments without a label of their own were labelled. */
  public Lexicon.Rule rule() {
    return rule;
  }

  public Comments comments() {
    return comments;
  }

  /** All comments, on any topic. */
  public Reception received() {
    return received;
  }

  /** For each polarity, the counts from commenter to commented. */
  public List<Graph> tensor(Progress progress) {
    return tensor.get(progress);
  }

  PostSearch search(Progress progress) {
    return search.get(progress);
  }
}
