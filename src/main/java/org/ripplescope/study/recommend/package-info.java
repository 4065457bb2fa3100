/** What to recommend, as a study. */
@NullMarked
package org.ripplescope.study.recommend;

import org.jspecify.annotations.NullMarked;
