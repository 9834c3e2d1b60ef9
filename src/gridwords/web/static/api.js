// Talking to the server.

export class ApiError extends Error {
  constructor(message, field = null, cell = null) {
    super(message);
    this.field = field;
    this.cell = cell;
  }
}

export async function ask(route, fields, signal) {
  const request = fields && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(fields),
  };
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { ...request, signal });
    answer = await response.json();
  } catch {
    throw new ApiError("The server does not answer. Is gridwords serve still running?");
  }
  if (!response.ok) throw new ApiError(answer.error, answer.field, answer.cell);
  return answer;
}

// Runs one question at a time. A new one cancels the last, whose answer is then never used.
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  async run(question, onAnswer, onError) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    let answer;
    try {
      answer = await question(signal);
    } catch (error) {
      if (!signal.aborted) onError(error);
      return;
    }
    if (!signal.aborted) onAnswer(answer);
  }
}
