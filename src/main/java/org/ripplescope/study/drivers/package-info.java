/** Whom to ask to post, as a study. */
@NullMarked
package org.ripplescope.study.drivers;

import org.jspecify.annotations.NullMarked;
