package org.ripplescope.benchmark.suite;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** The sizes of an input, and the odd shapes. Each odd shape is added to the small size. */
public enum Shape {
  SMALL,
  PAPER,
  TENFOLD,
  /** One post that 100,000 users pass on. */
  GIANT_CASCADE {
    @Override
    void addTo(Crowd crowd) {
      int known = crowd.users();
      int post = crowd.post(0, crowd.anyTime(), Prose.post(0, WORDS, crowd.random));
      IntArrayList members = IntArrayList.of(0);
      for (int n = 1; n <= MANY; n++) {
        int user = n < known ? n : crowd.join();
        int parent = members.getInt(crowd.popular(n));
        members.add(user);
        crowd.follow(user, parent);
        crowd.act(user, post, parent, crowd.time(post) + 2 * n);
      }
    }
  },
  /** One user with 100,000 followers, who each answer one of the user's 200 posts. */
  HUB {
    @Override
    void addTo(Crowd crowd) {
      int known = crowd.users();
      int first = crowd.posts();
      for (int n = 0; n < 200; n++) {
        crowd.post(0, crowd.anyTime(), Prose.post(0, WORDS, crowd.random));
      }
      for (int n = 1; n <= MANY; n++) {
        int user = n < known ? n : crowd.join();
        int post = crowd.random.nextInt(first, crowd.posts());
        crowd.follow(user, 0);
        crowd.follow(user, crowd.popular(known));
        crowd.act(user, post, 0, crowd.time(post) + crowd.delay());
      }
    }
  },
  /** 100,000 more users, who each act once. */
  ONE_EVENT_USERS {
    @Override
    void addTo(Crowd crowd) {
      for (int n = 0; n < MANY; n++) {
        int post = crowd.random.nextInt(crowd.posts());
        crowd.act(crowd.join(), post, crowd.author(post), crowd.time(post) + crowd.delay());
      }
    }
  },
  /** 200 more posts of about 5,000 words each, and one of 200,000. */
  LONG_TEXTS {
    @Override
    void addTo(Crowd crowd) {
      for (int n = 0; n <= 200; n++) {
        int author = crowd.popular(crowd.users());
        String text = Prose.post(author, n == 0 ? 200_000 : 5_000, crowd.random);
        int post = crowd.post(author, crowd.anyTime(), text);
        for (int reader = 0; reader < 5; reader++) {
          int user = crowd.random.nextInt(crowd.users());
          crowd.act(user, post, author, crowd.time(post) + crowd.delay());
        }
      }
    }
  };

  static final List<Shape> SIZES = List.of(SMALL, PAPER, TENFOLD);

  private static final int MANY = 100_000;
  private static final int WORDS = 20;

  void addTo(Crowd crowd) {}

  /** Whether it is one of the three sizes. */
  boolean isSize() {
    return SIZES.contains(this);
  }
}
