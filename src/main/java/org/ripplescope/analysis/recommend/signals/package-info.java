/** Readable signals, each a sum over named users, words, authors or posts. */
@NullMarked
package org.ripplescope.analysis.recommend.signals;

import org.jspecify.annotations.NullMarked;
