/** Why something was refused. Without a text it draws nothing. */
export const Problem = ({ text }: { text: string | false | undefined }) =>
  text && (
    <p className="problem" role="alert">
      {text}
    </p>
  )
